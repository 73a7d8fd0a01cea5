"""Live classes. The browsers hold a room, and the server only relays it, in memory."""
