"""What runs in Node.js while the desk is built."""
