"""WebKit behind the calls of Playwright that the tests use. Playwright drives only its own build of WebKit."""
