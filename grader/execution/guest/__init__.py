"""What runs in the students' environment: the server, and the child that holds their code."""
