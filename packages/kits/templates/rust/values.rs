/// A value that the protocol can carry, as words.
trait Wire: Sized {
    fn read(line: &mut Fields) -> Self;
    fn write(&self, answer: &mut Vec<String>);
}

fn refuse_word(word: &str) -> ! {
    panic!("this kit does not know the word {word:?}. Get a new one.")
}

macro_rules! wire_numbers {
    ($($number:ty),*) => {$(
        impl Wire for $number {
            fn read(line: &mut Fields) -> Self {
                line.number()
            }

            fn write(&self, answer: &mut Vec<String>) {
                answer.push(format!("{:?}", self));
            }
        }
    )*};
}

wire_numbers!(i32, i64, usize, f64);

impl Wire for bool {
    fn read(line: &mut Fields) -> Self {
        line.word() == "1"
    }

    fn write(&self, answer: &mut Vec<String>) {
        i32::from(*self).write(answer);
    }
}

impl Wire for String {
    fn read(line: &mut Fields) -> Self {
        let word = line.word();
        let mut parts = word.strip_prefix('\'').unwrap_or_else(|| refuse_word(word)).split('%');
        let mut bytes = parts.next().unwrap_or("").as_bytes().to_vec();
        for part in parts {
            let (escape, plain) = part.split_at(2);
            bytes.push(u8::from_str_radix(escape, 16).unwrap_or_else(|_| refuse_word(word)));
            bytes.extend(plain.bytes());
        }
        String::from_utf8_lossy(&bytes).into_owned()
    }

    fn write(&self, answer: &mut Vec<String>) {
        let mut word = String::from('\'');
        for byte in self.bytes() {
            match byte {
                b'a'..=b'z' | b'0'..=b'9' | b'.' | b'_' | b'-' => word.push(byte.into()),
                _ => word.push_str(&format!("%{byte:02x}")),
            }
        }
        answer.push(word);
    }
}

impl<Item: Wire> Wire for Vec<Item> {
    fn read(line: &mut Fields) -> Self {
        (0..usize::read(line)).map(|_| Item::read(line)).collect()
    }

    fn write(&self, answer: &mut Vec<String>) {
        self.len().write(answer);
        for item in self {
            item.write(answer);
        }
    }
}

impl<Inner: Wire> Wire for Option<Inner> {
    fn read(line: &mut Fields) -> Self {
        (line.word() == "some").then(|| Inner::read(line))
    }

    fn write(&self, answer: &mut Vec<String>) {
        answer.push(if self.is_some() { "some" } else { "none" }.into());
        if let Some(inner) = self {
            inner.write(answer);
        }
    }
}
