"""The contract dossier: one sheet to argue over, pencil on and sign."""
