"""All the code that training this network depends on. It knows a job only as arrays."""
