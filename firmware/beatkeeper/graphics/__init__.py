"""Drawing: text, boxes and music on a 128x64 picture."""
