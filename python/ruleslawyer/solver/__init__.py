"""From the model to facts, through clingo, and back. Nothing else imports clingo."""
