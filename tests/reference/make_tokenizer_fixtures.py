"""Writes tests/fixtures/tokenizers: a tiny tokenizer of each kind, and its results on the hard texts."""

import json
import random
import string
import struct
from pathlib import Path

from hard_texts import HARD_TEXTS
from tokenizers import AddedToken, Regex, Tokenizer, decoders, models, normalizers, pre_tokenizers, processors
from tokenizers.implementations import BertWordPieceTokenizer

FOLDER = Path(__file__).parents[1] / "fixtures" / "tokenizers"
LETTERS = string.ascii_letters + string.digits + "¿?¡!.,'"
WORDS = ["the", "cat", "on", "ing", "ni", "El", "mente", "aa", "aaa", "..", "00", "ll", "'s"]
REPLACEMENTS = {
    "\t": " ",
    "\n": " ",
    "\u00a0": " ",
    "\x01": "",
    "ﬁ": "fi",
    "ª": "a",
    "n\u0303": "ñ",
    "…": "...",
}
# Contractions in any case, letters after one mark, up to three digits, marks, then line ends and spaces.
SPLIT = r"(?i:'(?:[stmd]|re|ve|ll))|[^\r\n\p{L}\p{N}]?\p{L}+|\p{N}{1,3}| ?[^\s\p{L}\p{N}]+[\r\n]*|\s*[\r\n]+|\s+(?!\S)|\s+"  # noqa: E501


def numbered(tokens: list[str]) -> dict[str, int]:
    return {token: index for index, token in enumerate(dict.fromkeys(tokens))}


def bpe(alphabet: list[str], words: list[str], **options: object) -> Tokenizer:
    """Each word is merged from left to right; `mat` is a token that no merge makes."""
    merges = list(dict.fromkeys((word[:end], word[end]) for word in words for end in range(1, len(word))))
    vocabulary = numbered(alphabet + [left + right for left, right in merges] + ["mat", "Ġmat"])
    return Tokenizer(models.BPE(vocabulary, merges, **options))


def byte_level(*steps: pre_tokenizers.PreTokenizer, without: str = "", **options: object) -> Tokenizer:
    spell = pre_tokenizers.ByteLevel(add_prefix_space=False, use_regex=False).pre_tokenize_str
    words = [spell(word)[0][0] for word in [" " + word for word in WORDS] + WORDS + ["ñ", "  ", "¿"]]
    alphabet = sorted(set(pre_tokenizers.ByteLevel.alphabet()) - set(without))
    tokenizer = bpe(alphabet, [*words, "ðŁ", "Ġð"], **options)
    tokenizer.pre_tokenizer = pre_tokenizers.Sequence(list(steps))
    tokenizer.decoder = decoders.ByteLevel()
    return tokenizer


def with_template(tokenizer: Tokenizer, template: str) -> Tokenizer:
    specials = [(name, tokenizer.token_to_id(name)) for name in template.split() if name != "$A"]
    tokenizer.post_processor = processors.Sequence(
        [processors.ByteLevel(), processors.TemplateProcessing(single=template, special_tokens=specials)]
    )
    return tokenizer


def charsmap(replacements: dict[str, str]) -> bytes:
    """SentencePiece's format: a darts-clone double array over the keys' bytes, then the replacements."""
    texts = b""
    values = {}
    for key, replacement in replacements.items():
        values[key.encode()] = len(texts)
        texts += replacement.encode() + b"\0"
    units = {0: 0}
    bases = {0}

    def place(prefix: bytes, position: int) -> None:
        labels = sorted({(key + b"\0")[len(prefix)] for key in values if key.startswith(prefix)})
        base = next(b for b in range(256) if b not in bases and all(b ^ n not in units for n in labels))
        bases.add(base)
        units[position] |= (position ^ base) << 10 | (prefix in values) << 8
        units.update({base ^ label: label or 1 << 31 | values[prefix] for label in labels})
        for label in filter(None, labels):
            place(prefix + bytes([label]), base ^ label)

    place(b"", 0)
    return struct.pack("<257I", 1024, *(units.get(position, 0) for position in range(256))) + texts


def unigram(extra: list[str], byte_fallback: bool = False) -> Tokenizer:
    pieces = ["<unk>", "▁", *LETTERS, "ñ", *WORDS, *("▁" + word for word in WORDS), *extra]
    generator = random.Random(1)
    # Real scores are float32 values, so that different orders of the same pieces tie.
    scores = [struct.unpack("f", struct.pack("f", generator.uniform(-14, -8)))[0] for _ in pieces]
    tokenizer = Tokenizer(models.Unigram(list(zip(pieces, scores, strict=True)), 0, byte_fallback))
    tokenizer.add_special_tokens(["<unk>", "<s>", "</s>", "<pad>"])
    tokenizer.decoder = decoders.Metaspace()
    return tokenizer


def byte_level_families() -> dict[str, Tokenizer]:
    plain = pre_tokenizers.ByteLevel(add_prefix_space=False)
    split = [
        pre_tokenizers.Split(Regex(SPLIT), "isolated"),
        pre_tokenizers.ByteLevel(add_prefix_space=False, use_regex=False),
    ]
    gpt2 = byte_level(plain)
    gpt2.add_special_tokens([AddedToken("<|endoftext|>", normalized=True)])
    roberta = byte_level(pre_tokenizers.ByteLevel(add_prefix_space=True))
    roberta.add_special_tokens(["<s>", "</s>", AddedToken("<mask>", lstrip=True)])
    ids = roberta.get_vocab()
    roberta.post_processor = processors.RobertaProcessing(("</s>", ids["</s>"]), ("<s>", ids["<s>"]))
    smollm = byte_level(pre_tokenizers.Digits(individual_digits=True), plain, without="āñ")
    qwen2 = byte_level(*split)
    qwen2.normalizer = normalizers.NFC()
    qwen2.add_special_tokens(["<|im_start|>", "<|im_end|>"])
    llama3 = byte_level(*split, ignore_merges=True)
    llama3.add_special_tokens(["<s>"])
    with_template(llama3, "<s> $A")
    return {"gpt2": gpt2, "roberta": roberta, "smollm": smollm, "qwen2": qwen2, "llama3": llama3}


def sentencepiece_families() -> dict[str, Tokenizer]:
    fallback = [f"<0x{byte:02X}>" for byte in range(256)]
    words = ["▁" + word for word in WORDS] + WORDS + ["▁▁"]
    # Without 0xE6, some Han characters are unknown even as bytes.
    alphabet = ["<unk>", *(token for token in fallback if token != "<0xE6>"), "▁", *LETTERS]
    llama2 = bpe(alphabet, words, unk_token="<unk>", fuse_unk=True, byte_fallback=True)
    llama2.add_special_tokens(["<unk>", "<s>", "</s>"])
    llama2.normalizer = normalizers.Sequence([normalizers.Prepend("▁"), normalizers.Replace(" ", "▁")])
    llama2.decoder = decoders.Sequence(
        [decoders.Replace("▁", " "), decoders.ByteFallback(), decoders.Fuse(), decoders.Strip(" ", 1, 0)]
    )
    precompiled = normalizers.Precompiled(charsmap(REPLACEMENTS))
    xlmr = unigram([])
    xlmr.normalizer = precompiled
    xlmr.pre_tokenizer = pre_tokenizers.Sequence(
        [pre_tokenizers.WhitespaceSplit(), pre_tokenizers.Metaspace()]
    )
    xlmr.add_special_tokens([AddedToken("<mask>", lstrip=True)])
    t5 = unigram([])
    t5.normalizer = normalizers.Sequence(
        [precompiled, normalizers.Strip(left=False), normalizers.Replace(Regex(" {2,}"), " ")]
    )
    t5.pre_tokenizer = pre_tokenizers.Metaspace()
    unsplit = unigram(fallback[0xA0:0xD0], byte_fallback=True)
    unsplit.normalizer = normalizers.NFKC()
    unsplit.pre_tokenizer = pre_tokenizers.Metaspace(prepend_scheme="first", split=False)
    return {
        "llama2": with_template(llama2, "<s> $A"),
        "xlmr": with_template(xlmr, "<s> $A </s>"),
        "t5": with_template(t5, "$A </s>"),
        "unsplit": unsplit,
    }


def other_families() -> dict[str, Tokenizer]:
    words = Tokenizer(models.WordLevel(numbered(["[UNK]", *WORDS, "el", "niño", "¿", "?", "..."]), "[UNK]"))
    words.normalizer = normalizers.Sequence([normalizers.NFC(), normalizers.Lowercase()])
    words.pre_tokenizer = pre_tokenizers.Whitespace()
    words.add_special_tokens(["[UNK]", AddedToken("[CLS]", rstrip=True)])
    words.add_tokens(
        [AddedToken("Sat"), AddedToken("an", single_word=True), AddedToken("a", single_word=True)]
    )
    cuts = bpe(["[UNK]", *LETTERS, " "], WORDS, unk_token="[UNK]")
    cuts.normalizer = normalizers.NFKD()
    cuts.pre_tokenizer = pre_tokenizers.Sequence(
        [
            pre_tokenizers.Split(Regex("[^#]+"), "removed", invert=True),
            pre_tokenizers.Split("h", "merged_with_previous"),
            pre_tokenizers.Split("g", "merged_with_next"),
            pre_tokenizers.Digits(),
            pre_tokenizers.Punctuation(),
        ]
    )
    return {"words": words, "cuts": cuts}


def bert(name: str, lowercase: bool) -> BertWordPieceTokenizer:
    """Also writes the same tokenizer as older BERTs store it."""
    pieces = [*LETTERS, "ñ", "猫", "#", *WORDS]
    specials = ["[PAD]", "[UNK]", "[CLS]", "[SEP]", "[MASK]"]
    vocabulary = numbered(specials + pieces + ["##" + piece for piece in pieces])
    write(f"{name}_txt/vocab.txt", "\n".join(vocabulary))
    write(f"{name}_txt/tokenizer_config.json", json.dumps({"do_lower_case": lowercase}))
    return BertWordPieceTokenizer(vocabulary, lowercase=lowercase)


def in_older_format(text: str) -> str:
    """As the files of GPT-2, BERT and XLM-R are: no model type, merges as strings, no `prepend_scheme`."""
    description = json.loads(text)
    model = description["model"]
    del model["type"]
    if "merges" in model:
        model["merges"] = [" ".join(pair) for pair in model["merges"]]
    return compact(description).replace('"prepend_scheme":"always","split":true', '"add_prefix_space":true')


def compact(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))


def write(name: str, text: str) -> None:
    (FOLDER / name).parent.mkdir(parents=True, exist_ok=True)
    (FOLDER / name).write_text(text + "\n", encoding="utf-8")


def main() -> None:
    families = byte_level_families() | sentencepiece_families() | other_families()
    families |= {"bert": bert("bert", lowercase=True), "cased": bert("cased", lowercase=False)}
    write("texts.json", json.dumps(HARD_TEXTS, indent=0))
    for name, built in families.items():
        text = in_older_format(built.to_str()) if name in ("gpt2", "bert", "xlmr") else built.to_str()
        write(f"{name}/tokenizer.json", text)
        tokenizer = Tokenizer.from_str(text)
        ids = [tokenizer.encode(hard).ids for hard in HARD_TEXTS]
        rows = [compact({"ids": row, "decoded": tokenizer.decode(row)}) for row in ids]
        write(f"{name}/expected.json", "[\n" + ",\n".join(rows) + "\n]")


if __name__ == "__main__":
    main()
