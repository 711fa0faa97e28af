"""The desk's Python, which Pyodide runs in the page. A module does the actions of one tab."""
