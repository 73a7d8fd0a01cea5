"""The command, the web server around the app, and the address at which a room finds it."""
