"""The English of questions and papers: words, sentences, phrases and ranking."""
