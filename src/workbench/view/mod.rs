//! Shows the workbench: the field with its overlays, the panel beside it and the dock below.

mod arcs;
mod banners;
mod camera;
mod dock;
mod field;
mod map;
mod overlays;
mod painter;
mod panel;
mod quit_dialog;
mod theme;
mod trails;
mod verdicts;

pub use dock::{dock, dock_height};
pub use field::FieldView;
pub use panel::{PANEL_WIDTH, panel};
pub use quit_dialog::quit_dialog;
