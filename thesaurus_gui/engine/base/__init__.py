"""What every other package needs: errors, progress, paths, resources and kernel set-up."""
