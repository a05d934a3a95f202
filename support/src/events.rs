//! The list of events that a call gives.

/// Declares a crate's `Events` and its owning iterator. `$list` holds the events, and a stored list
/// has at most `$max` of them.
#[macro_export]
macro_rules! event_list {
    ($(#[$doc:meta])* pub struct Events($list:ty) of $event:ty, at most $max:expr) => {
        $(#[$doc])*
        #[derive(Clone, Debug, Default, PartialEq, Eq)]
        pub struct Events($list);

        impl Events {
            /// The events, in order.
            #[inline]
            pub fn iter(&self) -> ::core::slice::Iter<'_, $event> {
                self.0.iter()
            }

            /// How many there are.
            #[inline]
            pub fn len(&self) -> usize {
                self.0.len()
            }

            /// Whether nothing happened.
            #[inline]
            pub fn is_empty(&self) -> bool {
                self.0.is_empty()
            }

            #[inline]
            pub(crate) fn push(&mut self, event: $event) {
                self.0.push(event);
            }

            pub(crate) fn append(&mut self, later: Self) {
                self.0.extend(later.0);
            }
        }

        impl<'a> IntoIterator for &'a Events {
            type Item = &'a $event;
            type IntoIter = ::core::slice::Iter<'a, $event>;

            #[inline]
            fn into_iter(self) -> Self::IntoIter {
                self.iter()
            }
        }

        impl IntoIterator for Events {
            type Item = $event;
            type IntoIter = EventsIntoIter;

            #[inline]
            fn into_iter(self) -> EventsIntoIter {
                EventsIntoIter(self.0.into_iter())
            }
        }

        /// The owning iterator of [`Events`].
        #[derive(Clone, Debug)]
        pub struct EventsIntoIter(<$list as IntoIterator>::IntoIter);

        impl Iterator for EventsIntoIter {
            type Item = $event;

            #[inline]
            fn next(&mut self) -> Option<$event> {
                self.0.next()
            }

            #[inline]
            fn size_hint(&self) -> (usize, Option<usize>) {
                self.0.size_hint()
            }
        }

        impl ExactSizeIterator for EventsIntoIter {}

        impl ::core::iter::FusedIterator for EventsIntoIter {}

        #[cfg(feature = "serde")]
        impl ::serde::Serialize for Events {
            fn serialize<S: ::serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.collect_seq(self)
            }
        }

        #[cfg(feature = "serde")]
        impl<'de> ::serde::Deserialize<'de> for Events {
            fn deserialize<D: ::serde::Deserializer<'de>>(source: D) -> Result<Self, D::Error> {
                $crate::wire::bounded::<{ $max }, $event, D>(source).map(|list| Self(list.into()))
            }
        }
    };
}
