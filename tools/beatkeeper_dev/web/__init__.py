"""The web page in headless Chromium, for the tests, the benchmark and the pictures."""
