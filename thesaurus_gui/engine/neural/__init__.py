"""Two small pretrained models that read English sentences. They know nothing of thesauri."""
