"""Search services, one module each, queried with the terms of the domains."""
