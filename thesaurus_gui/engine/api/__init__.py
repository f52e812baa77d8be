"""What programs, the window and the command line call. It only delegates to the layers below."""
