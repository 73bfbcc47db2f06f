"""Lists of subscriptions, as feed readers export them and people type them."""
