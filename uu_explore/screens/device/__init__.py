"""The app on a phone, where the user's work is kept in the browser."""
