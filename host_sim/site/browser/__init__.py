"""The Python that runs in the browser, under Pyodide. It also runs on a PC, where it is tested."""
