"""The one error that the command line reports without a traceback, and the message that it carries."""


class Message:
    """Something to tell a person. Its str() is the English wording."""

    def worded(self, language: str) -> str:
        raise NotImplementedError

    def __str__(self) -> str:
        return self.worded("en")


class BadInput(Exception):
    """Something that the user can put right. The message names the file, the place and the cause.

    Its str() is in English.
    """

    def __init__(self, message: Message) -> None:
        super().__init__(message)
        self.message = message

    def worded(self, language: str) -> str:
        return self.message.worded(language)
