//! Game records: SGF trees, pos strings, move lists, and the files of Piskvork, PlayOK and RenjuNet.

mod change;
mod draft;
mod error;
mod format;
mod limits;
mod list;
mod node;
mod playok;
mod properties;
mod psq;
mod rif;
mod sgf;
mod text;
mod tree;

// The API docs list the methods of `Record` in this order.
mod read;

mod record;

mod play;

mod merge;

mod write;

pub use error::{RecordError, RecordFault};
pub use format::{Loss, RecordFormat};
pub use node::{Node, NodeMut};
pub use record::Record;
pub use tree::NodeId;
