"""This package is the judge in a web page: a `Machine` for Pyodide, and the answers to the page's requests."""
