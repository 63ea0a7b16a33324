"""`snl site`: the course as a folder of static files, for any web server."""
