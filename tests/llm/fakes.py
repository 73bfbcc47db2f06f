class MemoryCache:
    def __init__(self):
        self.replies = {}

    def get(self, key):
        return self.replies.get(key)

    def put(self, key, value):
        self.replies[key] = value
