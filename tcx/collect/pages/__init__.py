"""What HTML pages say: feed links, listed articles and article details."""
