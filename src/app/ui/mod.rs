//! The immediate-mode UI kit of the menus, the options, the jump panel and the workbench.
//! Start at `kit.rs`.

mod kit;
mod layout;
mod menu;
mod prompts;
mod shapes;
mod slider;
mod text;
mod toolbar;
mod touch_buttons;

pub use kit::{Pointer, Ui, UiOutput};
pub use layout::{GAP, cut_bottom, cut_left, cut_top, grid, inset, page, strip};
pub use menu::button_face;
pub use prompts::{Prompt, caption, footnote, legend, prompt_line};
pub use shapes::{dim, panel, rating_color, rounded_rect};
pub use slider::Slider;
pub use text::{LINE_HEIGHT, heading, paragraph, title, wrap};
pub use toolbar::{TOOL_HEIGHT, TOOL_ROW, ToolButton, toolbar_height};
pub use touch_buttons::touch_buttons;
