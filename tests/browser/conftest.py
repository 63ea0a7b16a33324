import os

import pytest

from .lab import NO_BROWSER, find_chromium, jupyter_lab


@pytest.fixture(scope="package")
def lab():
    if not find_chromium():
        (pytest.fail if os.environ.get("SNL_NEEDS_BROWSER") else pytest.skip)(NO_BROWSER)
    with jupyter_lab() as running:
        yield running
