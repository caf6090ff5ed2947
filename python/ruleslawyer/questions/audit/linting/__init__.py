"""What `lint` does around the checks: choosing them, running them, and placing and filtering what they find."""
