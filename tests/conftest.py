import gc
import os

# As the command line does. At Python's usual rate, collecting takes a quarter of the tests' time.
gc.set_threshold(200_000)
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # or each kitgen that is started compiles itself


def pytest_collection_finish():
    gc.freeze()  # the modules and the tests themselves last to the end
