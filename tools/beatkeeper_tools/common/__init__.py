"""What every command needs: errors for the user, files in and out, and the cache."""
