"""Start the `rulepress` command. Imports wait until Ctrl-C can be answered without a traceback."""

import sys


def main() -> None:
    """Run the command line, and end quietly if it is interrupted."""
    try:
        _run()
    except BaseException as error:
        if isinstance(error, SystemExit) or not _is_interruption(error):
            raise
        sys.exit("\nAborted!")  # as Click says it, once a command has started


def _run() -> None:
    import signal

    try:
        from rulepress import cli

        cli.main()
    finally:
        # Python's own handler would print a traceback from whatever is being tidied up at exit.
        if signal.getsignal(signal.SIGINT) is signal.default_int_handler:
            signal.signal(signal.SIGINT, signal.SIG_DFL)


def _is_interruption(error: BaseException | None) -> bool:
    """A module that is interrupted while it loads may raise another error in consequence."""
    while error and not isinstance(error, KeyboardInterrupt):
        error = error.__cause__ or error.__context__
    return error is not None


if __name__ == "__main__":
    # `python -m` looks for libraries in the current folder first, which is usually the book.
    if not sys.flags.safe_path:
        del sys.path[0]
    main()
