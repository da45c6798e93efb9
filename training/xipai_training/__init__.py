"""Trains the network of the `learned` bot. The game itself is played, and described, by `xipai`."""
