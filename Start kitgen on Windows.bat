@echo off
rem Finds a Python that suits kitgen, and leaves the rest to kitgen\starter.py.
setlocal DisableDelayedExpansion
title kitgen
set found=
pushd "%~dp0"
if not exist kitgen\starter.py goto alone

for %%V in (14 13 12 11 15) do call :try_usual_places %%V
for %%P in (py python python3) do call :try_by_name %%P
if not defined found goto no_python

"%found%" -I -S -X utf8 kitgen\starter.py
if "%errorlevel%"=="0" exit /b 0
goto wait

:no_python
echo kitgen needs Python, a free program, and found none here that suits it.
echo.
echo   1. Go to https://www.python.org/downloads/windows/
echo   2. Under Python 3.14, download "Windows installer (64-bit)".
echo      That is the right one even if this computer has an Arm processor.
echo   3. Run it, and choose "Install Now".
echo   4. Double-click this file again.
goto wait

:alone
echo This file works only inside kitgen's folder, and the rest of that folder is not here.
echo If it is in a zip file, right-click the zip file and choose "Extract All".
echo Then double-click this file in the new folder.

:wait
echo.
pause
exit /b 1

:try_usual_places
set "python=%LOCALAPPDATA%\Programs\Python\Python3%1\python.exe"
if exist "%python%" call :try
set "python=%LOCALAPPDATA%\Python\pythoncore-3.%1-64\python.exe"
if exist "%python%" call :try
set "python=%ProgramFiles%\Python3%1\python.exe"
if exist "%python%" call :try
exit /b

:try_by_name
set "python=%1"
call :try
exit /b

:try
if defined found exit /b
"%python%" -I -S kitgen\starter.py --check <nul >nul 2>&1
if "%errorlevel%"=="0" set "found=%python%"
exit /b
