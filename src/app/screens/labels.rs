//! Words that several screens share.

use crate::sim::data::TICKS_PER_SECOND;

/// Both count from 1. The first night goes without saying.
pub fn field_label(night: u32, field: usize) -> String {
    if night == 1 { format!("Field {field}") } else { format!("Night {night}, field {field}") }
}

/// Cut to tenths and never rounded up, so that a time under par looks it.
pub fn time_label(ticks: u32) -> String {
    format!("{}.{} s", ticks / TICKS_PER_SECOND, ticks % TICKS_PER_SECOND * 10 / TICKS_PER_SECOND)
}
