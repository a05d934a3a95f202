//! What outlasts a reload: texts under keys, in the page's local storage. `browser/page.js` is the
//! other half. A window on the desktop remembers them until it is closed.

pub use host::{read, tell, write};

/// The best result so far under `name`.
pub fn best(name: &str) -> Option<u64> {
    read(&format!("best/{name}"))?.parse().ok()
}

/// Keeps `result` or the best so far, whichever `better` gives.
pub fn keep_best(name: &str, result: u64, better: fn(u64, u64) -> u64) {
    let best = best(name).map_or(result, |best| better(best, result));
    write(&format!("best/{name}"), &best.to_string());
}

#[cfg(target_arch = "wasm32")]
#[allow(
    unsafe_code,
    reason = "there is no other way to name a function of the page"
)]
mod host {
    #[link(wasm_import_module = "env")]
    unsafe extern "C" {
        /// Gives the length of the text, and copies it if that is `room`. 0 means none.
        fn page_read(key: *const u8, key_length: usize, into: *mut u8, room: usize) -> usize;
        fn page_write(key: *const u8, key_length: usize, text: *const u8, length: usize);
        fn page_tell(text: *const u8, length: usize);
    }

    pub fn read(key: &str) -> Option<String> {
        // SAFETY: the page reads `key`, and writes no more than the length of `into`.
        let fill = |into: &mut [u8]| unsafe {
            page_read(key.as_ptr(), key.len(), into.as_mut_ptr(), into.len())
        };
        let mut bytes = vec![0; fill(&mut [])];
        fill(&mut bytes);
        String::from_utf8(bytes)
            .ok()
            .filter(|text| !text.is_empty())
    }

    /// An empty `text` forgets the key.
    pub fn write(key: &str, text: &str) {
        // SAFETY: the page only reads the two strings.
        unsafe { page_write(key.as_ptr(), key.len(), text.as_ptr(), text.len()) }
    }

    /// Shows a message over the game.
    pub fn tell(message: &str) {
        // SAFETY: the page only reads the string.
        unsafe { page_tell(message.as_ptr(), message.len()) }
    }
}

#[cfg(not(target_arch = "wasm32"))]
mod host {
    use std::cell::RefCell;
    use std::collections::HashMap;

    thread_local!(static TEXTS: RefCell<HashMap<String, String>> = RefCell::default());

    pub fn read(key: &str) -> Option<String> {
        TEXTS.with_borrow(|texts| texts.get(key).filter(|text| !text.is_empty()).cloned())
    }

    /// An empty `text` forgets the key.
    pub fn write(key: &str, text: &str) {
        TEXTS.with_borrow_mut(|texts| texts.insert(key.into(), text.into()));
    }

    /// Shows a message on standard error.
    pub fn tell(message: &str) {
        eprintln!("{message}");
    }
}
