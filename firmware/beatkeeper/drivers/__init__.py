"""Code that talks to one particular piece of hardware."""
