"""What the pages of Cluster Lab share: the workspace, the lessons and the views."""
