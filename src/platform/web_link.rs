//! The page's address, and the files that it names. Its other half is packaging/web/link.js.

#[link(wasm_import_module = "env")]
unsafe extern "C" {
    /// Each of these readies a text for `take_text`, and gives its length.
    safe fn link_query() -> usize;
    /// The length is negative if the text is the cause of a failure.
    fn link_file(name: *const u8, length: usize) -> isize;
    fn take_text(buffer: *mut u8);
    fn refuse_link(message: *const u8, length: usize);
}

/// The names and values in the address, by turns, each ended by a null.
pub fn query() -> String {
    take(link_query())
}

/// If the page has yet to fetch the file, this fails, and the page then fetches it and starts over.
pub fn fetch(name: &str) -> Result<String, String> {
    // SAFETY: the page only reads the name.
    let length = unsafe { link_file(name.as_ptr(), name.len()) };
    let text = take(length.unsigned_abs());
    if length < 0 { Err(text) } else { Ok(text) }
}

/// Has the page show `message` in place of the game.
pub fn refuse(message: &str) {
    // SAFETY: the page only reads these bytes.
    unsafe { refuse_link(message.as_ptr(), message.len()) }
}

fn take(length: usize) -> String {
    let mut bytes = vec![0; length];
    // SAFETY: the page writes as many bytes as it said that it would.
    unsafe { take_text(bytes.as_mut_ptr()) };
    String::from_utf8_lossy(&bytes).into_owned()
}
