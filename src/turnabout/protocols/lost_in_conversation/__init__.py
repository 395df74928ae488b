"""Lost in Conversation: a task is revealed piece by piece."""
