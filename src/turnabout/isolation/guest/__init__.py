"""Programs that are sent to a fresh interpreter, on this machine or in a sandbox.

They run on Python 3.10 or newer. Each verdict pays for their imports, so they do without `pathlib`,
`signal`, `json` and `typing`.
"""
