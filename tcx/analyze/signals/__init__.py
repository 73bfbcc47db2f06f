"""Test which topics are emerging, rising or fading, and keep the watch list."""
