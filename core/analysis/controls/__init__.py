"""What the erosion controls catch, and what gets past them.

`ControlAnalysis` is the way in. It follows the runoff of each `RoutedTerrain` through the controls
that are in service together (`RunoffRoutes`), and the other modules each measure one sort of
control on those routes."""
