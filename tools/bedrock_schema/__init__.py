"""Writes the schemas and id lists of Bedrock entities. See __main__.py."""
