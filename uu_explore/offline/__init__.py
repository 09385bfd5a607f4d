"""The app and the lessons as static files, in which Python runs in the browser."""
