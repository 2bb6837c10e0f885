import gc

# As the command line does. At Python's usual rate, collecting takes a quarter of the tests' time.
gc.set_threshold(200_000)


def pytest_collection_finish():
    gc.freeze()  # the modules and the tests themselves last to the end
