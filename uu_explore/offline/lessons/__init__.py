"""The notebooks in JupyterLite, as static files: lessons that need no server."""
