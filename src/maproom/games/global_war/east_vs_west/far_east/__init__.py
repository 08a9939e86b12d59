"""Japan's end, and what follows it in China and Korea."""
