"""Intent-OPSD and its matched SFT baseline."""
