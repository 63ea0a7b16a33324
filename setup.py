"""Two corrections to setuptools. All else about the package is in pyproject.toml."""

from tempfile import TemporaryDirectory

from setuptools import Distribution, setup


class WithData(Distribution):
    has_data = Distribution.has_data_files  # or an editable install would leave out the guide


with TemporaryDirectory() as empty:  # build/ would keep lessons that have since been renamed
    setup(distclass=WithData, options={"build": {"build_base": empty}})
