"""The box's lid: where its holes go, and the sheets to drill and label it by."""
