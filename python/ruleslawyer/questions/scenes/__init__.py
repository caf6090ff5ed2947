"""`play`: replays a scene, one happening at a time. The encodings decide what each leads to."""
